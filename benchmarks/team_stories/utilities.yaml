app: utilities
locale: en_US
predicates:
  Account:
    description: The household's energy account.
    variables:
      tariff: {type: enum, values: [Standard, Fixed, Night saver, Green], description: The current tariff.}
      owed: {type: number, currency: USD, description: The amount owed.}
      contract_ends: {type: date, description: When the current contract ends.}
  Reading:
    description: The meter reading about to be submitted.
    variables:
      meter: {type: enum, values: [Electricity, Gas], description: Which meter was read.}
      value: {type: number, description: The number on the meter.}
      date: {type: date, description: The day it was read.}
      photo: {type: boolean, description: Whether a photo is attached.}
  Switch:
    description: The tariff switch about to be confirmed.
    variables:
      tariff: {type: enum, values: [Standard, Fixed, Night saver, Green], description: The new tariff.}
      months: {type: number, description: The contract length in months.}
      monthly_cost: {type: number, currency: USD, description: The estimated monthly cost.}
      exit_fee: {type: number, currency: USD, description: The fee for leaving the current tariff.}
      paperless: {type: boolean, description: Whether bills are paperless.}
  Outcome:
    description: The outcome of the reading or switch.
    variables:
      accepted: {type: boolean, description: Whether it was accepted.}
actions:
  SubmitReading:
    description: Submit the meter reading.
    requires: [Reading.value]
    clears: [Outcome]
  SwitchTariff:
    description: Switch to another tariff.
    requires: [Switch.tariff]
    clears: [Outcome]
