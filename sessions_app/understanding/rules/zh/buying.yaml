# Regular expressions over folded text.
needs_time: 想|考虑|看看|商量|等|慢|别急|再说
about_the_action: 确[认定]|下单|提交|取消订单|不买
placed_yet: '(?:下单?|下好|买|订|提交)(?:成功|好|上|到)?了?(?:吗|没有?|么)\W*$'
