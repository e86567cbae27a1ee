app: cruise
locale: en_US
predicates:
  Cabin:
    description: The guest's cabin as it is now.
    variables:
      category: {type: enum, values: [Interior, Ocean view, Balcony, Suite], description: The current cabin category.}
      onboard_credit: {type: number, currency: USD, description: The onboard credit left.}
  Excursion:
    description: The shore excursion about to be booked.
    variables:
      tour: {type: text, description: 'The name of the tour, such as "Old Town Walk".'}
      port: {type: text, description: The port it leaves from.}
      adults: {type: number, description: The number of adults.}
      children: {type: number, description: The number of children.}
      returns: {type: time, description: When it gets back to the ship.}
      accessible: {type: boolean, description: Whether it is wheelchair accessible.}
      price: {type: number, currency: USD, description: The total price.}
  Upgrade:
    description: The cabin upgrade about to be confirmed.
    variables:
      category: {type: enum, values: [Ocean view, Balcony, Suite], description: The new cabin category.}
      deck: {type: number, description: The deck of the new cabin.}
      surcharge: {type: number, currency: USD, description: The extra charge.}
  Result:
    description: The outcome of the booking or upgrade.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  BookExcursion:
    description: Book the shore excursion.
    requires: [Excursion.tour]
    clears: [Result]
  UpgradeCabin:
    description: Move to a better cabin.
    requires: [Upgrade.category]
    clears: [Result]
