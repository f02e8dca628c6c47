aggregate_metric_list:
- aggregation: mean
  metric: score
  weight_by_size: false
group: steer_setting_decisions_in_single_agent_environments
task:
- steer_certainty_effect
