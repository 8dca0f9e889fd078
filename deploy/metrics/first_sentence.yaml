description: Milliseconds from asking for a turn's words to storing the first of them.
filter: jsonPayload.logger="campfire.metrics" AND jsonPayload.message="first_sentence"
metricDescriptor:
  metricKind: DELTA
  valueType: DISTRIBUTION
valueExtractor: EXTRACT(jsonPayload.ms)
bucketOptions:
  exponentialBuckets: {numFiniteBuckets: 40, growthFactor: 1.5, scale: 1}
