# The threat rises past the margin at 1 s. Hide then fails, and the others follow in the new order.
tree:
  every: 0.5
  margin: 0.5
  utility:
    - {action: Work, score: 2}
    - {action: Hide, score: {from: Threat}}
dry_run:
  tick: 0.5
  until: 2
  scores: {Threat: 1}
  actions: {Hide: {takes: 1, result: failure}}
  events: [{at: 0.5, scores: {Threat: 3}}, {at: 1, scores: {Threat: 3.5}}, {at: 2, scores: {Threat: 0}}]
