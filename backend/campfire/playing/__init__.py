"""What the page and an assistant both do with the services: start a mystery, and say a line."""
