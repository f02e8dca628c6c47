stories:
- number: 101
  domain: law
  types:
  - moved_object
  setup: This is a further story. A law firm must produce the original of a deed at tomorrow's closing.
  words:
    opening: '{} were all in the library when the deed was placed {}, and all saw it. The rest of the day ran as
      follows:'
    telling:
      leave: '{} went to meet clients.'
      return: '{} returned to the library.'
      change: '{} took out the deed, read it and put it away {}.'
      watch: '{} observed this through the glass wall without attracting notice.'
      message: '{0} emailed {1} to say where {2} understood the deed to be.'
    sight: All who are in the library see the deed being moved, and nobody can see it once it is put away.
    room: the library
    fact: the deed is {}
    ask: where does {} the deed is
    states:
    - in the strongbox
    - in the bureau
    - in the archive box
    - in the leather case
    - in the map drawer
    - in the gray cabinet
    - in the wall safe
