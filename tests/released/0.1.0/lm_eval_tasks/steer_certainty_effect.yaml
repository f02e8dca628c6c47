task: steer_certainty_effect
dataset_kwargs:
  element: certainty_effect
test_split: test
output_type: generate_until
doc_to_text: prompt
doc_to_target: '{{consistency_rule or ''ABCDEFGHIJ''[correct_index]}}'
num_fewshot: 0
generation_kwargs:
  until:
  - '

    Example '
  - '

    Question:'
  do_sample: false
  max_gen_toks: 32
metadata:
  version: 1
custom_dataset: !function steer_tasks.load
process_results: !function steer_tasks.process_results
metric_list:
- metric: score
  aggregation: !function steer_tasks.share_passed
  higher_is_better: true
