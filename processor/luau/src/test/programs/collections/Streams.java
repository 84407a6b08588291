import static java.util.stream.Collectors.averagingInt;
import static java.util.stream.Collectors.collectingAndThen;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.filtering;
import static java.util.stream.Collectors.flatMapping;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.maxBy;
import static java.util.stream.Collectors.partitioningBy;
import static java.util.stream.Collectors.reducing;
import static java.util.stream.Collectors.summingDouble;
import static java.util.stream.Collectors.summingInt;
import static java.util.stream.Collectors.summingLong;
import static java.util.stream.Collectors.teeing;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static java.util.stream.Collectors.toUnmodifiableList;
import static java.util.stream.Collectors.toUnmodifiableSet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collector;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Streams of each kind, their laziness, and the collectors. */
public class Streams {
  static final List<String> WORDS =
      List.of("nollie", "ollie", "manual", "grind", "air", "flip", "grab", "air", "slide", "");
  static final List<Object> SEEN = new ArrayList<>();

  static void show(Object... values) {
    System.out.println(Arrays.deepToString(values) + SEEN);
    SEEN.clear();
  }

  static Stream<String> words() {
    return WORDS.stream();
  }

  static Stream<String> watched() {
    return words().peek(SEEN::add);
  }

  static void fails(Runnable action) {
    try {
      action.run();
      show("no failure");
    } catch (RuntimeException e) {
      show(e);
    }
  }

  static void laziness() {
    show(watched().filter(word -> word.length() == 5).map(String::length).findFirst());
    show(watched().skip(1).limit(2).toList(), watched().limit(0).toList());
    show(watched().sorted().peek(SEEN::add).limit(2).toList());
    show(watched().count(), watched().skip(3).count(), watched().filter(String::isEmpty).count());
    show(
        watched().takeWhile(word -> word.length() > 4).toList(),
        watched().anyMatch("ollie"::equals),
        watched().allMatch(word -> word.length() > 5));
    show(watched().flatMap(word -> Stream.iterate(word, text -> text + "!")).limit(3).toList());
    show(words().limit(2).flatMap(word -> Stream.of(1, 2).onClose(() -> SEEN.add(word))).toList());
    Iterator<String> iterator = watched().iterator();
    show(iterator.next(), iterator.hasNext());
    List<Integer> late = new ArrayList<>();
    Stream<Integer> stream = late.stream();
    late.add(1);
    show(stream.toList());
    fails(stream::count);
    fails(() -> words().limit(-1));
    fails(() -> words().toList().add(""));
    try (Stream<String> closing =
        words().onClose(() -> SEEN.add(1)).map(String::trim).onClose(() -> SEEN.add(2))) {
      show(closing.count());
    }
    show();
  }

  static void objects() {
    show(
        words().distinct().dropWhile(word -> word.length() > 4).toArray(String[]::new),
        words().sorted(Comparator.comparing(String::length)).toArray(),
        words().max(Comparator.comparing(String::length)),
        words().min(Comparator.comparing(String::length)));
    show(
        words().reduce(String::concat),
        words().reduce(0, (sum, word) -> sum + word.length(), Integer::sum),
        Stream.empty().findAny(),
        Stream.of(1, null).toList(),
        Stream.ofNullable(null).count(),
        Stream.concat(Stream.of(1), Stream.generate(() -> 2)).limit(3).toList());
    show(
        Stream.builder().add(1).add("b").build().toList(),
        words()
            .limit(2)
            .mapMulti(
                (word, out) -> {
                  out.accept(word);
                  out.accept(word.length());
                })
            .toList(),
        Optional.of(1).stream().toList(),
        WORDS.parallelStream().map(String::length).toList(),
        StreamSupport.stream(WORDS.spliterator(), false).skip(7).toList(),
        Arrays.stream(new String[] {"a", "b", "c"}, 1, 2).toList());
  }

  static void numbers() {
    show(
        IntStream.range(0, 10).filter(i -> i % 3 == 0).map(i -> i * i).toArray(),
        IntStream.rangeClosed(Integer.MAX_VALUE - 1, Integer.MAX_VALUE).sum(),
        IntStream.of(3, 0, 3, -2).distinct().sorted().boxed().toList(),
        IntStream.empty().max(),
        IntStream.of(1, 2).average(),
        IntStream.iterate(1, i -> i < 40, i -> i * 3).summaryStatistics());
    show(
        words().flatMapToInt(String::chars).skip(4).limit(3).mapToObj(c -> (char) c).toList(),
        IntStream.range(0, 3).flatMap(i -> IntStream.range(0, i)).iterator().nextInt(),
        IntStream.concat(IntStream.of(1), IntStream.builder().add(2).build())
            .parallel()
            .asLongStream()
            .toArray(),
        IntStream.range(0, 3).spliterator().tryAdvance((int i) -> SEEN.add(i)));
    show(
        LongStream.rangeClosed(1, 20).reduce(1, (a, b) -> a * b),
        LongStream.of(5, 1L << 50, -5).sorted().toArray(),
        words().mapToLong(String::length).summaryStatistics(),
        LongStream.range(0, 4).average());
    show(
        DoubleStream.generate(() -> 0.1).limit(10).sum(),
        DoubleStream.of(1e100, 1, -1e100, 0.3).sum(),
        DoubleStream.of(1, Double.POSITIVE_INFINITY, 1).sum(),
        DoubleStream.of(0.0, Double.NaN, -0.0, 0.0).distinct().sorted().toArray(),
        IntStream.range(1, 50).mapToDouble(i -> 1.0 / i).average(),
        DoubleStream.of(0.5, 2).summaryStatistics(),
        DoubleStream.empty().min());
  }

  static void collectors() {
    show(
        words().collect(toSet()),
        words().collect(toCollection(TreeSet::new)),
        words().collect(toUnmodifiableList()),
        words().collect(toUnmodifiableSet()).size(),
        words().sorted().collect(joining(",", "<", ">")),
        words().collect(joining()));
    show(
        words().collect(groupingBy(String::length)),
        words().collect(groupingBy(word -> word, counting())),
        words()
            .collect(groupingBy(String::length, TreeMap::new, mapping(String::isEmpty, toList()))),
        words().collect(partitioningBy(word -> word.length() > 9)),
        words().collect(toMap(word -> word, String::length, Integer::sum)),
        words().distinct().collect(toMap(word -> word, String::length)));
    show(
        words().collect(summingInt(String::length)),
        words().collect(summingLong(String::length)),
        words().collect(summingDouble(word -> word.length() * 0.1)),
        words().collect(averagingInt(String::length)),
        words().collect(maxBy(Comparator.naturalOrder())),
        words().collect(reducing(0, String::length, Integer::sum)),
        words()
            .collect(
                teeing(counting(), filtering(String::isEmpty, toList()), (a, b) -> a + "" + b)),
        words()
            .collect(
                flatMapping(word -> word.chars().boxed(), collectingAndThen(toSet(), Set::size))));
    show(
        words()
            .collect(
                Collector.of(
                    StringBuilder::new,
                    StringBuilder::append,
                    StringBuilder::append,
                    StringBuilder::length)));
    fails(() -> words().collect(toMap(String::length, word -> word)));
    fails(() -> words().collect(groupingBy(word -> null)));
  }

  public static void main(String[] args) {
    laziness();
    objects();
    numbers();
    collectors();
  }
}
