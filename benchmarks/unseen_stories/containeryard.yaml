app: containeryard
locale: en_US
predicates:
  Box:
    description: The shipping container on screen.
    variables:
      number: {type: text, description: 'The container number, such as "ABCU100".'}
      size: {type: enum, values: [20 ft, 40 ft, 45 ft], description: The container's length.}
      customs_cleared: {type: boolean, description: Whether customs has cleared it.}
      days_in_yard: {type: number, description: How many days it has been in the yard.}
      storage_due: {type: number, currency: USD, description: The storage charges owed.}
  Release:
    description: The gate release about to be issued.
    variables:
      haulier: {type: text, description: The firm that collects it.}
      gate: {type: enum, values: [North, South, Rail], description: The gate that it leaves by.}
      pickup: {type: time, description: When it is collected.}
  Move:
    description: The yard move about to be ordered.
    variables:
      block: {type: text, description: 'The block that it goes to, such as "A1".'}
      tier: {type: number, description: 'The stacking level, where 1 is the ground.'}
      powered: {type: boolean, description: Whether the new spot has a power plug.}
  Job:
    description: The outcome of the release or move.
    variables:
      created: {type: boolean, description: Whether the job was created.}
actions:
  GateOut:
    description: Release the container from the yard.
    requires: [Box.number]
    clears: [Job]
  Restack:
    description: Move the container within the yard.
    clears: [Job]
