app: bloodbank
locale: en_US
predicates:
  Issue:
    description: The blood about to be issued to a hospital.
    variables:
      hospital: {type: text, description: 'The receiving hospital, such as "Lakeview General".'}
      component: {type: enum, values: [Red cells, Platelets, Plasma], description: The blood component.}
      group: {type: enum, values: [O negative, O positive, AB negative, AB positive], description: The blood group.}
      units: {type: number, description: How many units are issued.}
      units_in_stock: {type: number, description: How many units are in stock.}
      expires: {type: date, description: The day the units expire.}
      irradiated: {type: boolean, description: Whether the units are irradiated.}
  Drive:
    description: The blood drive about to be scheduled.
    variables:
      venue: {type: text, description: Where the drive is held.}
      date: {type: date, description: The day of the drive.}
      start: {type: time, description: When it starts.}
      beds: {type: number, description: The number of donor beds.}
      walk_ins: {type: boolean, description: Whether walk-ins are allowed.}
  Bag:
    description: A bag in the quarantine list.
    key: [barcode]
    variables:
      barcode: {type: text, description: 'The barcode of the bag, such as "BG-1000".'}
  Result:
    description: The outcome of issuing or scheduling.
    variables:
      confirmed: {type: boolean, description: Whether it was confirmed.}
actions:
  IssueUnits:
    description: Issue the units to the hospital.
    requires: [Issue.hospital]
    clears: [Result]
  ScheduleDrive:
    description: Schedule the blood drive.
    clears: [Result]
  DestroyBag:
    description: Destroy a quarantined bag.
    row: Bag
