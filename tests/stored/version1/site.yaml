version: 1
model: export
listen: 127.0.0.1:8080
looks_per_second: 1
timezone: UTC
storage: {folder: events, days: 100000}
webhooks: [{name: hook, url: "http://127.0.0.1:9/", headers: {X-Key: key}}]
mqtt: {url: "mqtt://127.0.0.1:9", username: site, password: word, topic: site}
cameras:
  - name: gate
    url: rtsp://admin:p@ss@127.0.0.1:9/gate
    confidence: 0.6
    hours: [mon-fri 18:00-07:30]
    zones: {dock: [[0, 0], [1, 0], [1, 1]]}
    masks: [[[0, 0], [0.2, 0], [0, 0.2]]]
