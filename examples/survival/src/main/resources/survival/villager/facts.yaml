# What a villager knows. In the game, providers report all of these, so the starting values here matter only
# to `wits plan`: a hungry villager with empty hands, in a well-stocked valley whose fire is out.

# Its body and its pack.
hungry: true
starving: false
thirsty: false
dehydrated: false
badly_hurt: false
safe: false
has_spear: false
wood: {max: 4}
stone: {max: 2}
raw_meat: {max: 2}
cooked_meat: {max: 2}

# Its camp.
fire_lit: false
fire_low: true
woodpile: {max: 8}
alarm: false

# What it can see, and nobody else has claimed.
spring_in_sight: true
tree_in_sight: true
rock_in_sight: true
deer_in_sight: true
wood_on_ground: {max: 3, clamp: true}
stone_on_ground: {max: 2, clamp: true}
raw_meat_on_ground: {max: 2, clamp: true}
