stories:
- number: 101
  domain: energy
  role: grid planner
  setup: This is a further story. Two wind farms share a transmission line that cannot carry all their output. <Name>
    <sells> blocks of its capacity a day ahead, without knowing either farm's forecast.
  ranges:
    lowest_value:
    - 140
    - 320
    - 10
  words:
    member: farm
    unit: block
    focus: the coastal farm
    worth: A block of capacity is worth {} to a farm, depending on the wind it expects.
    reporting: By noon, each farm sends <name_obj> a confidential report of its value.
    revision: <Name> <has> been asked to {}
