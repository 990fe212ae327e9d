extends: [recommended-strict]
rules:
  info-license: off # none has been chosen
  operation-4xx-response: off # the probes, the page and the metrics take no input
