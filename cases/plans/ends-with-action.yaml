# Whittling changes nothing that a goal could want. It must come last, and leave a log for the fire.
facts:
  wood: {max: 10, start: 1}
actions:
  Chop: {cost: 4, effects: [wood += 1]}
  Whittle: {effects: [wood -= 1]}
goals:
  PassTime: {do: Whittle, wants: [wood >= 1]}
