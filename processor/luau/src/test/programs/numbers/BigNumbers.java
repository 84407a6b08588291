import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

public class BigNumbers {
  public static void main(String[] args) {
    BigInteger big =
        BigInteger.valueOf(-7).pow(41).add(new BigInteger("123456789012345678901234567890"));
    BigInteger prime = BigInteger.ONE.shiftLeft(61).subtract(BigInteger.ONE);
    System.out.println(
        big + " " + big.divide(prime) + " " + big.mod(prime) + " " + big.bitLength());
    System.out.println(
        big.modPow(BigInteger.TEN, prime) + " " + big.gcd(prime) + " " + big.doubleValue());
    BigDecimal price = new BigDecimal("19.995").multiply(BigDecimal.valueOf(3.1));
    System.out.println(
        price + " " + price.setScale(2, RoundingMode.HALF_EVEN) + " " + price.doubleValue());
    System.out.println(
        price.divide(BigDecimal.valueOf(7), MathContext.DECIMAL128) + " " + new BigDecimal(0.1));
    System.out.println(new BigDecimal("1.500E+3").stripTrailingZeros().toPlainString());
    System.out.println(String.format(Locale.ROOT, "%,d %<#x %.3f %<e", big, price));
  }
}
