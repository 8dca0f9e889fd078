description: Sentences that the guard dropped.
filter: jsonPayload.logger="campfire.metrics" AND jsonPayload.message="guard_refusal"
metricDescriptor:
  metricKind: DELTA
  valueType: INT64
  labels:
    - key: reason
labelExtractors:
  reason: EXTRACT(jsonPayload.reason)
