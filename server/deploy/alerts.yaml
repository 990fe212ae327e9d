# Alerts for Prometheus. List this file under rule_files.
groups:
  - name: rondo
    rules:
      - alert: RondoRefusing
        # A draining replica fails /readyz on purpose, and probes would thin out the share.
        expr: >
          sum by (job) (rate(rondo_requests_total{route!~"/healthz|/readyz|/metrics", status="503"}[5m]))
          / sum by (job) (rate(rondo_requests_total{route!~"/healthz|/readyz|/metrics"}[5m])) > 0.01
        for: 10m
        labels: { severity: critical }
        annotations:
          summary: Over 1% of requests get a 503. Add replicas, or give each more memory.

      - alert: RondoSaturated
        expr: avg by (job) (avg_over_time(rondo_workers_busy[10m]) / rondo_workers) > 0.9
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: The workers are busy over 90% of the time, so costly requests wait. Add replicas.

      - alert: RondoDroppingLogLines
        expr: increase(rondo_log_dropped_lines_total[10m]) > 0
        labels: { severity: warning }
        annotations:
          summary: The log is losing lines. Its reader is too slow or gone, or the disk is full.
