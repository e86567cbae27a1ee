app: marina
locale: en_US
predicates:
  Berth:
    description: The berth about to be reserved.
    variables:
      boat: {type: text, description: 'The name of the boat, such as "Puffin".'}
      length: {type: number, unit: ft, description: The length of the boat in feet.}
      dock: {type: enum, values: [North, South, Visitor], description: The dock.}
      arrival: {type: date, description: The day the boat arrives.}
      departure: {type: date, description: The day the boat leaves.}
      shore_power: {type: boolean, description: Whether shore power is included.}
      mooring_fee: {type: number, currency: USD, description: The fee for the stay.}
      deposit: {type: number, currency: USD, description: The security deposit.}
  YardJob:
    description: The boatyard service about to be ordered.
    variables:
      service: {type: enum, values: [Haul-out, Hull cleaning, Winterizing, Pump-out], description: The service.}
      date: {type: date, description: The day it is done.}
      cost: {type: number, currency: USD, description: What the service costs.}
      owner_present: {type: boolean, description: Whether the owner will be there.}
  Reply:
    description: The harbor office's answer.
    variables:
      approved: {type: boolean, description: Whether the request was approved.}
actions:
  ReserveBerth:
    description: Reserve the berth.
    clears: [Reply]
  OrderService:
    description: Order a boatyard service.
    requires: [YardJob.service]
    clears: [Reply]
