description: Times that written lines stood in for a model.
filter: jsonPayload.logger="campfire.metrics" AND jsonPayload.message="fallback"
metricDescriptor:
  metricKind: DELTA
  valueType: INT64
  labels:
    - key: reason
labelExtractors:
  reason: EXTRACT(jsonPayload.reason)
