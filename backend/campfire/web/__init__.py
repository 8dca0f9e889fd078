"""The HTTP side: routes, and the checks that every request passes."""
