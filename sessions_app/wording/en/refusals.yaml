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
