# Either shout keeps both quiet for two seconds. Then the watcher takes over.
keys: {shouted: flag}
tree:
  selector:
    - {action: Taunt, decorators: [{cooldown: 2, key: shouted, abort: lower_priority}]}
    - {action: Warn, decorators: [{cooldown: 2, key: shouted}]}
    - action: Walk
dry_run: {tick: 1, until: 3, actions: {Taunt: {takes: 1}}}
