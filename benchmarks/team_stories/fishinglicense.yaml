app: fishinglicense
locale: en_US
predicates:
  License:
    description: The fishing license about to be bought.
    variables:
      holder: {type: text, description: The angler's name.}
      water: {type: enum, values: [Freshwater, Saltwater], description: Where it is valid.}
      term: {type: enum, values: [Day, Week, Annual], description: How long it is valid.}
      resident: {type: boolean, description: Whether the angler lives in the state.}
      start: {type: date, description: The first day it is valid.}
      fee: {type: number, currency: USD, description: The license fee.}
  Catch:
    description: The catch report about to be filed.
    variables:
      species: {type: text, description: 'The fish, such as "Perch".'}
      location: {type: text, description: The lake or river where it was caught.}
      length: {type: number, description: The length of the fish in inches.}
      date: {type: date, description: The day it was caught.}
      released: {type: boolean, description: Whether the fish was released.}
  Submission:
    description: The outcome of the purchase or report.
    variables:
      status: {type: enum, values: [Accepted, Denied], description: What the agency answered.}
actions:
  BuyLicense:
    description: Buy the fishing license.
    clears: [Submission]
  ReportCatch:
    description: File the catch report.
    requires: [Catch.species]
    clears: [Submission]
