# What promtool should find in server/deploy/alerts.yaml.
rule_files: [../../server/deploy/alerts.yaml]

tests:
  - name: a healthy service, with one short burst of refusals and a failing /readyz
    interval: 1m
    input_series:
      - series: rondo_requests_total{job="r", route="/batch", status="200"}
        values: 0+100x30
      - series: rondo_requests_total{job="r", route="/batch", status="503"}
        values: 0x27 50x2
      - series: rondo_requests_total{job="r", route="/readyz", status="503"}
        values: 0+30x30
      - { series: 'rondo_workers{job="r"}', values: 2x30 }
      - { series: 'rondo_workers_busy{job="r"}', values: 1x25 2x4 }
      - { series: 'rondo_log_dropped_lines_total{job="r"}', values: 0 7x29 }
    alert_rule_test:
      - { eval_time: 30m, alertname: RondoRefusing }
      - { eval_time: 30m, alertname: RondoSaturated }
      - { eval_time: 30m, alertname: RondoDroppingLogLines }

  - name: a service in trouble
    interval: 1m
    input_series:
      - series: rondo_requests_total{job="r", route="/batch", status="200"}
        values: 0+100x30
      - series: rondo_requests_total{job="r", route="/batch", status="503"}
        values: 0+2x30
      - series: rondo_requests_total{job="r", route="/readyz", status="200"}
        values: 0+1000x30
      - { series: 'rondo_workers{job="r"}', values: 2x30 }
      - { series: 'rondo_workers_busy{job="r"}', values: 2x30 }
      - { series: 'rondo_log_dropped_lines_total{job="r"}', values: 0x28 1x1 }
    alert_rule_test:
      - eval_time: 30m
        alertname: RondoRefusing
        exp_alerts:
          - exp_labels: { job: r, severity: critical }
            exp_annotations:
              summary: Over 1% of requests get a 503. Add replicas, or give each more memory.
      - eval_time: 30m
        alertname: RondoSaturated
        exp_alerts:
          - exp_labels: { job: r, severity: warning }
            exp_annotations:
              summary: The workers are busy over 90% of the time, so costly requests wait. Add replicas.
      - eval_time: 30m
        alertname: RondoDroppingLogLines
        exp_alerts:
          - exp_labels: { job: r, severity: warning }
            exp_annotations:
              summary: The log is losing lines. Its reader is too slow or gone, or the disk is full.
