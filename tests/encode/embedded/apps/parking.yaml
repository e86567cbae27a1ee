app: parking
locale: en_US
predicates:
  Space:
    variables:
      garage: {type: text, description: Name of the garage}
      entry_time: {type: time, description: Time the car arrives}
      exit_time: {type: time, description: Time the car leaves}
      covered: {type: boolean, description: Whether the space has a roof}
actions:
  ReserveSpace: {description: Book a space, requires: [Space.garage, Space.entry_time, Space.exit_time]}
