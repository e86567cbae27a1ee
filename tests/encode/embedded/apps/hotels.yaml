app: hotels
locale: en_US
predicates:
  Stay:
    description: Find and reserve hotel rooms
    variables:
      hotel_name: {type: text, description: Name of the hotel}
      location: {type: text, description: City or town where the hotel is}
      check_in_date: {type: date, description: First day of the stay}
      stay_length: {type: number, description: Length of the stay in days}
      number_of_rooms: {type: number, description: Rooms to reserve}
      smoking_allowed: {type: boolean, description: Whether smoking is allowed in the room}
actions:
  ReserveHotel:
    description: Reserve rooms at a hotel
    requires: [Stay.hotel_name, Stay.location, Stay.check_in_date]
