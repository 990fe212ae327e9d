# Set `image` to where you pushed it, then: kubectl apply -f server/deploy/kubernetes.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: rondo
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: rondo }
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  template:
    metadata:
      labels: { app.kubernetes.io/name: rondo }
      annotations: { prometheus.io/scrape: 'true', prometheus.io/port: '8080' }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 35 # longer than the drain delay and timeout together
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: rondo
          image: rondo:2.0.0
          env:
            # Requests keep coming until every node has heard that the pod is leaving.
            - { name: RONDO_DRAIN_DELAY, value: 10s }
          ports:
            - { name: http, containerPort: 8080 }
          # --workers and --max-memory follow from the limits.
          resources:
            requests: { cpu: '1', memory: 512Mi }
            limits: { cpu: '2', memory: 512Mi }
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 3
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 2
            timeoutSeconds: 2
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
---
apiVersion: v1
kind: Service
metadata:
  name: rondo
spec:
  selector: { app.kubernetes.io/name: rondo }
  ports:
    - { name: http, port: 80, targetPort: http }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: rondo
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: rondo }
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 70 }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: rondo
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: rondo }
