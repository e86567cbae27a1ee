app: guildgame
locale: en_US
predicates:
  Hero:
    description: The player's character as it is now.
    variables:
      level: {type: number, description: The character's level.}
      gold: {type: number, description: The gold the character has.}
  Recipe:
    description: The item about to be crafted.
    variables:
      item: {type: text, description: 'The item to craft, such as "Oak Staff".'}
      rarity: {type: enum, values: [Common, Rare, Epic, Legendary], description: The rarity of the item.}
      quantity: {type: number, description: How many are crafted.}
      gem_cost: {type: number, description: The gems that crafting uses up.}
      chance: {type: number, unit: '%', description: The chance of success in percent.}
      boost: {type: boolean, description: Whether a luck boost is used.}
  Gear:
    description: An item in the inventory.
    key: [name]
    variables:
      name: {type: text, description: The name of the item.}
      equipped: {type: boolean, description: Whether it is being worn.}
      durability: {type: number, description: The durability points left.}
  CraftResult:
    description: The outcome of crafting.
    variables:
      crafted: {type: boolean, description: Whether the item was crafted.}
actions:
  Craft:
    description: Spend the gems and craft the item.
    requires: [Recipe.item]
    clears: [CraftResult]
  Dismantle:
    description: Destroy an inventory item for parts.
    row: Gear
