import java.util.TimeZone
import vsac.monitors.bank.BalanceMonitor
import vsac.monitors.bank.Facts.Account
import vsac.monitors.bank.Facts.Receipt
import vsac.monitors.bank.Facts.Transfer
import vsac.monitors.bank.TransferMonitor
import vsac.monitors.tablebook.Facts.ReserveInfo
import vsac.monitors.tablebook.ReserveMonitor

fun main() {
    val given = BalanceMonitor.Given().payee("Rowan Ellis").amount("12.50".toBigDecimal())
    val monitor = BalanceMonitor(given)
    val transfer = Transfer().payee("Rowan Ellis").account(Transfer.Account.CHECKING)

    monitor.observe(transfer.amountShown("$125.00"), Account().balance(100))
    println(monitor.attemptSend().message)

    monitor.observe(Transfer().amount(12.5))
    repeat(2) { println(monitor.attemptSend().message) }

    val resumed = BalanceMonitor.resume(given.amount(12.5), monitor.state())
    check(!resumed.permitsSend(transfer.amount(12.5)).allowed())
    resumed.observe(Receipt().sent(true), Account().balanceShown("$87.50"))
    println(resumed.attemptDone().allowed())
    for (attempt in listOf(
        { BalanceMonitor.resume(given, monitor.state() - "count:R1") },
        { BalanceMonitor.resume(given.payee("Priya"), monitor.state()) },
    )) println(runCatching(attempt).exceptionOrNull()?.message)

    val unknown = transfer.account(Transfer.Account.SAVINGS).amount(null)
    println(TransferMonitor().permitsSend(unknown).failed.map { it.variable }.distinct().single())

    // These two zones never have the same date, so the second is past midnight.
    TimeZone.setDefault(TimeZone.getTimeZone("GMT-12"))
    val booking = ReserveMonitor()
    for (zone in listOf("GMT-12", "GMT+14")) {
        TimeZone.setDefault(TimeZone.getTimeZone(zone))
        booking.observe(ReserveInfo().dateShown("Tomorrow"))
        println(booking.unmet("R1").single { it.variable == "date" }.observed != null)
    }
}
