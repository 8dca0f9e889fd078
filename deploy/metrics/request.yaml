description: Milliseconds to answer a request.
filter: jsonPayload.logger="campfire.metrics" AND jsonPayload.message="request"
metricDescriptor:
  metricKind: DELTA
  valueType: DISTRIBUTION
  labels:
    - key: route
    - key: status
labelExtractors:
  route: EXTRACT(jsonPayload.route)
  status: EXTRACT(jsonPayload.status)
valueExtractor: EXTRACT(jsonPayload.ms)
bucketOptions:
  exponentialBuckets: {numFiniteBuckets: 40, growthFactor: 1.5, scale: 1}
