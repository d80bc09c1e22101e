# shellcheck shell=bash
# Runs jobs in parallel through CTest, and times a script's stages. Sourced by the scripts.

stage_name=
stage_start=0
stage_times=()

end_stage() {
  [[ -n $stage_name ]] || return 0
  stage_times+=("$(printf '%6d s  %s' $((SECONDS - stage_start)) "$stage_name")")
  echo "== $stage_name took $((SECONDS - stage_start)) s"
}

print_stage_times() {
  end_stage
  printf '\n%s\n' "Times of $0:"
  printf '%s\n' "${stage_times[@]}"
  printf '%6d s  in all\n' "$SECONDS"
}

# stage NAME: ends the stage before it. The times of all stages are printed when the script exits.
stage() {
  end_stage
  stage_name=$1
  stage_start=$SECONDS
  echo "== $stage_name"
  trap print_stage_times EXIT
}

# begin_jobs NAME: starts an empty list of jobs in build/NAME.
begin_jobs() {
  jobs_folder=build/$1
  mkdir -p "$jobs_folder/Testing/Temporary"
  : >"$jobs_folder/CTestTestfile.cmake"
}

# add_job LABEL NAME COMMAND...: the command will run in the checkout's root. CTest sums the jobs'
# times by label.
add_job() {
  local label=$1 name=$1:${2#"$1"/}
  shift 2
  {
    echo "add_test($name $(printf '[=[%s]=] ' env "$@"))"
    echo "set_tests_properties($name PROPERTIES LABELS $label WORKING_DIRECTORY [=[$PWD]=])"
  } >>"$jobs_folder/CTestTestfile.cmake"
}

# run_jobs COUNT [WRAPPER...]: runs COUNT jobs at a time, and prints the output of those that fail.
# CTest starts the longest first, so its record of their times is kept for other checkouts too.
# Without that record, it starts them in the order in which they were added.
run_jobs() {
  local count=$1 status=0
  local kept=${XDG_CACHE_HOME:-$HOME/.cache}/parlor/${jobs_folder##*/}-times.txt
  local times=$jobs_folder/Testing/Temporary/CTestCostData.txt
  shift
  if [[ -f $kept ]]; then cp "$kept" "$times"; fi
  "$@" ctest --test-dir "$jobs_folder" --parallel "$count" --timeout 3600 --no-tests=error \
    --output-on-failure || status=$?
  mkdir -p "${kept%/*}"
  cp "$times" "$kept"
  return "$status"
}
