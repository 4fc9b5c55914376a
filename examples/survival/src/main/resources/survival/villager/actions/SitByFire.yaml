# Never ends by itself: a villager with nothing better to do rests until there is.
cost: 1
