# Four chairs stand in the hall already. The goal asks for two more, and selling one for planks does not help.
facts:
  planks: {max: 10}
  chairs: {max: 20, start: 4}
actions:
  Saw: {cost: 3, effects: [planks += 2]}
  Sell: {effects: [chairs -= 1, planks += 2]}
  Build: {effects: [planks -= 2, chairs += 1]}
goals:
  Furnish: {wants: [chairs += 2], commitment: 5}
