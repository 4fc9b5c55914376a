# Whatever the seed, Rest is all that can start.
tree:
  random_selector:
    - {action: Dance, weight: 0}
    - {action: Sing, weight: 9, decorators: [{chance: 0}]}
    - {action: Rest, decorators: [{chance: 1}]}
dry_run: {tick: 1, until: 1}
