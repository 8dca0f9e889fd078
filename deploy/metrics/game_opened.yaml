description: Games begun.
filter: jsonPayload.logger="campfire.metrics" AND jsonPayload.message="game_opened"
metricDescriptor:
  metricKind: DELTA
  valueType: INT64
