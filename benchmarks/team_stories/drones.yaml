app: drones
locale: en_US
predicates:
  Mission:
    description: The drone mission about to be launched.
    variables:
      site: {type: text, description: 'The site that is flown, such as "East Dam".'}
      camera: {type: enum, values: [RGB, Thermal, Lidar], description: The sensor that is carried.}
      altitude: {type: number, description: The flight altitude in feet.}
      wind: {type: number, description: The wind speed in mph.}
      takeoff: {type: time, description: When it takes off.}
      airspace_cleared: {type: boolean, description: Whether the airspace is cleared.}
  Drone:
    description: The selected drone.
    variables:
      name: {type: text, description: 'The name of the drone, such as "Wren".'}
      battery: {type: number, description: The battery charge in percent.}
      flight_hours: {type: number, description: The total hours flown.}
      last_serviced: {type: date, description: The day it was last serviced.}
  FlightLog:
    description: A log in the flight logs list.
    key: [id]
    variables:
      id: {type: text, description: 'The log''s identifier, such as "FL-100".'}
      backed_up: {type: boolean, description: Whether it is backed up.}
  Command:
    description: The outcome of the launch or retirement.
    variables:
      acknowledged: {type: boolean, description: Whether the command was acknowledged.}
actions:
  Launch:
    description: Launch the mission.
    clears: [Command]
  Retire:
    description: Retire the drone from the fleet.
    requires: [Drone.name]
    clears: [Command]
  EraseLog:
    description: Erase a flight log.
    row: FlightLog
