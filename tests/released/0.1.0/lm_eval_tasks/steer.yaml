aggregate_metric_list:
- aggregation: mean
  metric: score
  weight_by_size: false
group: steer
task:
- steer_certainty_effect
