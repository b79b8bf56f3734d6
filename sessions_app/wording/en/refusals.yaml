out_of_stock: Sorry, there isn't enough stock. We have {available} of the {name} left.
not_for_sale: Sorry, that item is no longer for sale.
not_in_store: Sorry, I can't link to that one. Please look up the {name} in the store.
undeliverable: Sorry, we don't deliver to that address.
over_limit: An order of this size is handled by our staff.
too_many_orders: Sorry, too many orders are still open. Please sign in, or try again later.
too_many_units: Sorry, without signing in you can order at most {most} at a time.
bad_lines: Sorry, one order can hold at most {most} different items.
coupon_unknown: That coupon code isn't valid, or it has expired.
coupon_minimum: That coupon doesn't apply yet. It needs {minimum} of goods.
coupon_used_up: That coupon has been used up.
coupon_used: That coupon can be used only once.
action_expired: That request has expired. Please ask again if you still want it.
bad_transition: The order's status has changed, so that can't be done now.
no_order: I can't find that order on your account.
already_shipped: It has already shipped, so it can't be cancelled or changed.
already_delivered: It has already been delivered, so it can't be cancelled or changed.
already_cancelled: That order is already cancelled.
already_refunded: That order has already been refunded.
already_requested: A refund of that has already been requested.
not_shipped: That order hasn't shipped yet.
not_shipped_goods: That order has nothing to deliver.
shown_delivered: That parcel shows as delivered.
shipping_differs: Shipping to that address has a different fee, so our staff have to make the change.
sign_in_to_change: Please sign in to change the delivery details.
nothing_paid: Nothing was paid for that, so there is nothing to refund.
refund_window: Sorry, the return window has closed. Refunds can be requested within {days} days of delivery.
refund_excluded: Sorry, that kind of item can't be refunded, so I can't request it for the {name}.
refund_changed: The amount that can be refunded has changed. Please ask again.
no_airport: Sorry, we don't fly there. We have no flights for {city}.
no_flight: Sorry, that flight is no longer on sale.
no_cabin: Sorry, that cabin isn't offered. This flight has no {cabin}.
no_seats: Sorry, that flight has too few seats left.
past_day: That day has already passed.
route_blocked: Sorry, that route can't be booked at present.
flight_closed: Sorry, sales for that flight have closed.
over_fare_cap: A fare this high has to be booked by our staff.
bad_party: One booking can have up to {most} passengers.
bad_id_card: That ID number isn't valid. Please check all 18 characters.
bad_passport: That isn't a valid passport or ID number. Please check it.
bad_passenger_name: Please give each name as it stands in the document.
same_document: Two passengers can't have the same document number.
already_booked: That passenger already has a ticket for this flight.
hold_expired: The hold has run out. Please choose the flight again.
no_booking: I can't find that ticket among your bookings.
booking_cancelled: That ticket has already been cancelled.
booking_closed: Only our staff can deal with that ticket now.
booking_changed: The booking or its fee has changed. Please ask to cancel it again.
flight_left: That flight has left, so I can't change or cancel it.
no_changes: That ticket's fare allows no changes.
other_route: A change can't be to other cities. You can cancel and book again.
same_flight: That is the flight you already have.
sign_in_to_rebook: Only the signed-in buyer can change the flight.
part_of_booking: That is the charge for a flight change, and can't be cancelled alone.
