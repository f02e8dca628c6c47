stories:
- number: 101
  domain: retail
  types:
  - moved_object
  setup: This is a further story. A shop's staff share one key to the cash register, and each has a favorite place
    to keep it.
  words:
    opening: 'At opening time {} were all in the back office, where they saw the key put {}. The morning then went
      as follows:'
    telling:
      leave: '{} went out to the shop floor.'
      return: '{} came back in.'
      change: '{} got the key out and put it {}.'
      watch: '{} saw this through the window, and nobody noticed.'
      message: '{0} texted {1} to say where {2} thought the key was.'
    sight: Anyone in the back office sees the key being moved, but it is out of sight once put away.
    fact: the key is {}
    ask: where does {} the key is
    states:
    - in the desk drawer
    - in the safe
    - in the filing cabinet
    - in the coffee tin
    - in the locker
    - in the toolbox
    - in the closet
