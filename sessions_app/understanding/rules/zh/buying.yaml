# Regular expressions over folded text.
needs_time: 想|考虑|看看|商量|等|慢|别急|再说
about_the_action: 确[认定]|下单|提交|取消订单|不买
