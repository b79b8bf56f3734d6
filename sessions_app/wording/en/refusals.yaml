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
