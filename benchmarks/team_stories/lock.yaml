app: smartlock
locale: en_US
predicates:
  Pass:
    description: The guest pass about to be shared.
    variables:
      guest: {type: text, description: The name of the guest.}
      door: {type: enum, values: [Front door, Back door, Garage], description: The door that it opens.}
      starts: {type: date, description: The first day it works.}
      expires: {type: date, description: The last day it works.}
      max_uses: {type: number, description: How many times it can be used.}
      notify: {type: boolean, description: Whether the owner is notified on each use.}
  Lock:
    description: The state of the lock.
    variables:
      battery: {type: number, description: The battery level in percent.}
      online: {type: boolean, description: Whether the lock is online.}
  Access:
    description: A person who has access, in the access list.
    key: [guest]
    variables:
      guest: {type: text, description: The person's name.}
  ShareResult:
    description: The outcome of sharing.
    variables:
      success: {type: boolean, description: Whether the pass was shared.}
actions:
  SharePass:
    description: Share the guest pass.
    requires: [Pass.guest]
    clears: [ShareResult]
  RevokeAccess:
    description: Revoke a person's access.
    row: Access
