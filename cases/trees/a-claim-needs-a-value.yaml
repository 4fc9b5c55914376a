# An unset key cannot be claimed. The watcher takes over once there is something to claim.
keys: {enemy: object}
tree:
  selector:
    - {action: Attack, decorators: [{claim: enemy, slots: 2, abort: lower_priority}]}
    - action: Circle
dry_run: {tick: 1, until: 2, events: [{at: 1, effects: enemy = "hero"}]}
