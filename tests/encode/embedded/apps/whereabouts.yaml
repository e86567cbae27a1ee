app: whereabouts
predicates:
  Pin:
    description: Tell friends where you are
    variables:
      location: {type: text, description: The place to share}
      contact_name: {type: text, description: Name of the contact to send it to}
actions:
  ShareLocation: {description: Send your location to a contact, requires: [Pin.location, Pin.contact_name]}
