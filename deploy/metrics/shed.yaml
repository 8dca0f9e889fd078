description: Voices and new games given up under load.
filter: jsonPayload.logger="campfire.metrics" AND jsonPayload.message="shed"
metricDescriptor:
  metricKind: DELTA
  valueType: INT64
  labels:
    - key: what
labelExtractors:
  what: EXTRACT(jsonPayload.what)
