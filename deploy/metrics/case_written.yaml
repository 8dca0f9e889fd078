description: Cases that a model was asked to write.
filter: jsonPayload.logger="campfire.metrics" AND jsonPayload.message="case_written"
metricDescriptor:
  metricKind: DELTA
  valueType: INT64
  labels:
    - key: outcome
labelExtractors:
  outcome: EXTRACT(jsonPayload.outcome)
