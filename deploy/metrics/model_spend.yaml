description: Millionths of a dollar spent on models, for each piece of work.
filter: jsonPayload.logger="campfire.metrics" AND jsonPayload.message="model_spend"
metricDescriptor:
  metricKind: DELTA
  valueType: DISTRIBUTION
valueExtractor: EXTRACT(jsonPayload.microdollars)
bucketOptions:
  exponentialBuckets: {numFiniteBuckets: 40, growthFactor: 1.5, scale: 1}
