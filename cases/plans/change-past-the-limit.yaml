# The hall has room for one more chair, and the goal asks for two.
facts:
  chairs: {max: 5, start: 4}
actions:
  Build: {effects: [chairs += 1]}
goals:
  Furnish: {wants: [chairs += 2]}
