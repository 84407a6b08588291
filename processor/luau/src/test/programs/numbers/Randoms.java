import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;
import java.util.random.RandomGenerator;

public class Randoms {
  static void line(Object... values) {
    System.out.println(Arrays.toString(values));
  }

  static void refused(Runnable call) {
    try {
      call.run();
      line("accepted");
    } catch (RuntimeException e) {
      line(e);
    }
  }

  static void uniform(RandomGenerator random) {
    for (int i = 0; i < 8; i++) {
      line(random.nextInt(), random.nextLong(), random.nextBoolean(), random.nextDouble());
      line(random.nextInt(1), random.nextInt(10), random.nextInt(1 << 30), random.nextInt(3 << 29));
      line(random.nextInt(-3, 4), random.nextInt(8, 24), random.nextInt(-1 << 30, 3 << 29));
      line(random.nextLong(1000), random.nextLong(3L << 61), random.nextLong(-1L << 62, 3L << 61));
      line(random.nextFloat(), random.nextFloat(3), random.nextFloat(-1, 2), random.nextLong(4, 8));
      line(random.nextDouble(7), random.nextDouble(-2, 5));
    }
    byte[] bytes = new byte[11];
    random.nextBytes(bytes);
    line(Arrays.toString(bytes), random.ints(3).sum(), random.ints(4, 1, 7).sum());
    line(random.longs(2).sum(), random.longs(2, 5, 50).sum(), random.ints(0, 9).limit(2).sum());
    line(
        random.doubles(2).max().getAsDouble(),
        random.doubles(3, 1, 2).min().getAsDouble(),
        random.nextInt());
  }

  public static void main(String[] args) {
    Random random = new Random(42);
    uniform(random);
    uniform(new Random(Long.MIN_VALUE + 12345));
    uniform(random::nextLong);
    for (int i = 0; i < 5; i++) line(Math.round(random.nextGaussian() * 1e12));
    random.setSeed(-1);
    line(Math.round(random.nextGaussian() * 1e12));
    refused(() -> random.nextInt(0));
    refused(() -> random.nextLong(5, 5));
    refused(() -> random.nextDouble(Double.NaN));
    refused(() -> random.nextFloat(2, 1));
    refused(() -> random.ints(-1));
    refused(() -> random.nextGaussian(0, -1));
    refused(() -> ThreadLocalRandom.current().setSeed(1));

    double sum = 0;
    double squares = 0;
    for (int i = 0; i < 2000; i++) {
      sum += random.nextExponential();
      squares += Math.pow(random.nextGaussian(5, 3) - 5, 2);
    }
    line(Math.round(sum / 2000 * 2), Math.round(Math.sqrt(squares / 2000)));
    line(new Random().nextLong() == new Random().nextLong(), Math.random() == Math.random());
    line(ThreadLocalRandom.current().nextInt(3, 4));
  }
}
