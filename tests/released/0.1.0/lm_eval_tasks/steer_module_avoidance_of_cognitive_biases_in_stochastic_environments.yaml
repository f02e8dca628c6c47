aggregate_metric_list:
- aggregation: mean
  metric: score
  weight_by_size: false
group: steer_module_avoidance_of_cognitive_biases_in_stochastic_environments
task:
- steer_certainty_effect
