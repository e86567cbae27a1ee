Book the cheapest one-way flight from: HKB to: Decatur, IL on 10/29/2016.
