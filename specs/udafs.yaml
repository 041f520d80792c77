# Aggregates of your own: in SQL, over lists, and in CUDA.
version: 1

aggregates:
  weighted_mean:
    args: {x: double, w: double}
    state: {num: double, den: double}
    init: {num: 0, den: 0}
    update: {num: num + x * w, den: den + w}
    merge: {num: a.num + b.num, den: a.den + b.den}
    result: try_divide(num, den)

  # The scores of the ids that each row matches, added over a group.
  total_score:
    args: {ids: list<int64>, matching_ids: list<int64>, scores: list<double>}
    state: {total: double}
    init: {total: 0}
    update:
      total: total + get_score_sum(ids, matching_ids, scores)
    merge: {total: a.total + b.total}
    result: total

  # ln(sum(exp(x))), which does not overflow where exp(x) would.
  log_sum_exp:
    args: {x: double}
    state: {peak: double, scaled: double}
    returns: double
    cuda: |
      int log_sum_exp_init(double *peak, double *scaled)
      {
          *peak = *scaled = 0;
          return PF_UDF_OK;
      }

      int log_sum_exp_merge(double *peak, double *scaled, double other_peak, double other_scaled)
      {
          if (*scaled == 0 || other_peak > *peak) {
              *scaled = other_scaled + (*scaled == 0 ? 0 : *scaled * exp(*peak - other_peak));
              *peak = other_peak;
          } else {
              *scaled += other_peak == *peak ? other_scaled : other_scaled * exp(other_peak - *peak);
          }
          return PF_UDF_OK;
      }

      int log_sum_exp_update(double *peak, double *scaled, double x)
      {
          return log_sum_exp_merge(peak, scaled, x, 1);
      }

      int log_sum_exp_result(double *out, double peak, double scaled)
      {
          *out = peak + log(scaled);
          return scaled == 0 ? PF_UDF_NULL : PF_UDF_OK;
      }

kernels:
  mean_price:
    input: {item: string, price: double, quantity: int32}
    group_by: [item]
    select:
      mean: weighted_mean(price, quantity)
    examples:
      - rows: [[tea, 2, 1], [tea, 4, 3], [tea, null, 9], [jam, 5, 0], [oil, 1, null]]
        expect: [[tea, 3.5], [jam, null], [oil, null]]

  score_by_user:
    input:
      user_id: int64 not null
      ids: list<int64>
      matching_ids: list<int64>
      scores: list<double>
    group_by: [user_id]
    select:
      score: total_score(ids, matching_ids, scores)
    examples:
      - rows:
          - [1, [10, 20], [20, 30, 10], [0.5, 8, 0.25]]
          - [1, [30], [20, 30], [1, 2]]
          - [2, [], [20], [4]]
          - [2, null, [20], [4]]
        expect: [[1, 2.75], [2, 0]]

  log_partition:
    input: {model: int32 not null, logit: double}
    group_by: [model]
    select:
      log_z: log_sum_exp(logit)
    examples:
      - rows: [[1, 1000], [1, 1000], [2, 0], [2, 1], [2, -1], [3, null]]
        tolerance: 1e-12
        expect: [[1, 1000.6931471805599], [2, 1.4076059644443804], [3, null]]
